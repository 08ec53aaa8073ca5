# A young targeted TracePoint on old code survives collections.
# rules: tracepoint.kept-alive tracepoint.target
# requires: TracePoint
def work; end
def install
  label = "young" * 2
  TracePoint.new(:call) { puts label }.enable(target: method(:work))
  nil
end
3.times { GC.start }
install
GC.start(full_mark: false)
work
GC.start
work
