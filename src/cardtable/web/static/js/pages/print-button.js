import { find } from "../ui/dom.js";

find("#print").addEventListener("click", () => print());
