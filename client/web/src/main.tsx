import "./ui/base.css";

import { render } from "preact";

import { App } from "./app";
import { connectAsSavedMember } from "./club/identity";

const root = document.getElementById("app");
if (root) render(<App connection={connectAsSavedMember()} />, root);
