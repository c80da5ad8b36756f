"""Reads an answer however a student would type it. Nothing here is ever run as code."""
