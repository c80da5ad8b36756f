// The way between a page and its notebook.

import { pageConfig } from "../../widgets/js/connection.js";

export const notebookAddress = () => location.pathname.replace("/voila/render/", "/notebooks/");

export function pageAddress(path) {
  return `${pageConfig().baseUrl}voila/render/${path.split("/").map(encodeURIComponent).join("/")}`;
}
