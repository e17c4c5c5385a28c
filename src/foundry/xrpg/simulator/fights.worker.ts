import { xrpgFights } from "../../../rules/xrpg/simulation/index.ts";
import { serve } from "../../shared/features/simulator/serve.ts";

serve(xrpgFights);
