import {
  evaluate,
  type Forecast,
  forecast,
  type Learner,
  type Outline,
  outlineCosts,
  paperExample,
  type Settings,
  train,
} from "tagfall/train";
import type { DataSet } from "../../data/dataSet";
import { type LoadedData, loadDataSet } from "../../data/load";
import { shuffled } from "../../frame/exercises";
import { type Reporter, serve } from "../../worker/serve";
import { LLSF_RANK, nameOf } from "./learners";
import type { Costed } from "./state.svelte";

const TEST_DOCUMENTS = 1000;
const WARM_UP_DOCUMENTS = 1000;
/** One fit each, with no labels but the sample's. */
const RULES: Settings = { calibrate: false, keepRareWords: true, unseenLabels: false, rank: LLSF_RANK };

/** One learner in one shape. Its results arrive after its forecast. */
export interface Runner {
  learner: Learner;
  isFlat: boolean;
  forecast: Forecast;
  seconds?: number;
  /** How often its best label is right. */
  accuracy?: number;
}

export interface Race {
  documents: number;
  labels: number;
  runners: Runner[];
}

export interface Entry {
  dataSet: DataSet;
  size: number;
  learners: Learner[];
}

async function run({ train: documents, test, taxonomy }: LoadedData, { learner, forecast: { shape } }: Runner) {
  // The forecast is of the engine's work, which starts with its first report, once the documents are copied in.
  let start: number | undefined;
  const onProgress = () => (start ??= performance.now());
  const { bytes } = await train(documents, { ...RULES, taxonomy, learner, shape, onProgress });
  const seconds = (performance.now() - (start ?? NaN)) / 1000;
  return { seconds, accuracy: (await evaluate(bytes, test)).accuracy.value };
}

async function race({ dataSet, size, learners }: Entry, report: Reporter<Race>): Promise<Race> {
  const whole = await loadDataSet(dataSet);
  const data = { ...whole, train: shuffled(whole.train, 1).slice(0, size), test: whole.test.slice(0, TEST_DOCUMENTS) };
  const standings: Race = { documents: 0, labels: 0, runners: [] };
  let done = 0;
  const announce = (stage: string) => {
    report.progress({ stage, done: done++, total: 3 * learners.length });
  };

  for (const learner of learners) {
    announce(`forecasting ${nameOf(learner)}`);
    // A browser compiles wasm well only once it has run for a while, which would slow the pilots alone.
    await train(data.train.slice(0, WARM_UP_DOCUMENTS), { ...RULES, learner });
    const { flat, hierarchical, documents, labels } = await forecast(data.train, {
      ...RULES,
      taxonomy: data.taxonomy,
      learner,
    });
    standings.runners.push(
      { learner, isFlat: true, forecast: flat },
      { learner, isFlat: false, forecast: hierarchical },
    );
    report.partial(Object.assign(standings, { documents, labels }));
  }
  for (const runner of standings.runners) {
    announce(`training ${nameOf(runner.learner)}, ${runner.isFlat ? "flat" : "in a tree"}`);
    Object.assign(runner, await run(data, runner));
    report.partial(standings);
  }
  return standings;
}

export const jobs = {
  async costs(outline: Outline): Promise<Costed> {
    const [binary, mWay] = [await outlineCosts(outline), await outlineCosts(outline, { allocation: "m-way" })];
    return { outline, binary, "m-way": mWay };
  },
  paper: () => paperExample(),
  race,
  /** A race of one learner, under a name of its own so that each can be stopped alone. */
  trial: race,
};

serve(jobs);
