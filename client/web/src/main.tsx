import "./ui/base.css";

import { render } from "preact";

import { App } from "./app";
import { connectAsSavedMember } from "./club/identity";
import { LOGO_ADDRESS } from "./ui/icon";

// A browser may fetch the tab's icon again at each change of screen.
document.querySelector("link[rel=icon]")?.setAttribute("href", LOGO_ADDRESS);

const root = document.getElementById("app");
if (root) render(<App connection={connectAsSavedMember()} />, root);
