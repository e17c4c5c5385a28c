import { corpsFights } from "../../../rules/corps/simulation/index.ts";
import { serve } from "../../shared/features/simulator/serve.ts";

serve(corpsFights);
