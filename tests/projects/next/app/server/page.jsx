import { exercise } from "../../exercise.js";

export const dynamic = "force-dynamic";

export default async function Page() {
  return <output id="server">{await exercise("public/jobs.tagfall")}</output>;
}
