# A young tracer on an old thread survives minor collections.
# rules: tracing.kept-alive
# requires: Thread Thread#add_trace_func Thread#set_trace_func
def work; end
def install
  label = "young" * 2
  Thread.current.add_trace_func proc { |event, _file, _line, name| puts "#{label} #{event}" if name == :work }
  nil
end
3.times { GC.start }
install
2.times { GC.start(full_mark: false) }
work
Thread.current.set_trace_func nil
