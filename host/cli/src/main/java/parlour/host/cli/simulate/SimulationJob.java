package parlour.host.cli.simulate;

import parlour.host.runtime.GameJob;

/** Runs a simulation beside the game, and gives the report as it is to be printed. */
record SimulationJob(SimulationPlan plan, int threads, boolean json) implements GameJob<String> {
  @Override
  public boolean needsThroughput() {
    return true;
  }

  @Override
  public String run(Context context) {
    SimulationReport report = new Simulation(context.game(), plan).run(threads, context::report);
    return json ? report.json() : report.table();
  }
}
