from tokenplay.cli.command import main

main()
