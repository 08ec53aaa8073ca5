# A TracePoint that has been disabled is no longer kept alive.
# rules: tracing.released
# requires: TracePoint ObjectSpace.each_object
def run_all
  traces = Array.new(20) { TracePoint.new(:class) {} }
  traces.each(&:enable).each(&:disable)
  traces.clear
end
run_all
GC.start
p ObjectSpace.each_object(TracePoint) {} < 10
