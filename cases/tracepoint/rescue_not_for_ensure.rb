# ensure, else and catch fire no rescue event.
# rules: tracepoint.rescue-event
# requires: TracePoint catch
# editions: 3.3+ classic
def work
  catch(:out) { throw :out }
rescue
  puts "wrong"
else
  raise IndexError
ensure
  puts "ensure"
end
def outer
  work
rescue IndexError
  puts "rescued"
end
trace = TracePoint.new(:rescue) do |tp|
  p [tp.event, tp.method_id] if tp.path == __FILE__
end
trace.enable { outer }
