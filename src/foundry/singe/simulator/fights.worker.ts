import { singeFights } from "../../../rules/singe/simulation/index.ts";
import { serve } from "../../shared/features/simulator/serve.ts";

serve(singeFights);
