import "./ui/base.css";

import { render } from "preact";

import { App } from "./app";
import { Connection } from "./net/connection";

const root = document.getElementById("app");
if (root) render(<App connection={new Connection(() => "")} />, root);
