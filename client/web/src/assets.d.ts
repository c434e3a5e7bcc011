// The bundler gathers style sheets into one file, and gives a drawing as its text.
declare module "*.css";

declare module "*.svg" {
  const text: string;
  export default text;
}
