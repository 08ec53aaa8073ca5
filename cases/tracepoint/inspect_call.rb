# Method events show the method's name and the place.
# rules: tracepoint.inspect
# requires: TracePoint
eval("def work\n  'a'.upcase\nend", nil, "virtual.rb")
trace = TracePoint.new(:call, :c_call, :line, :return) do |tp|
  puts tp.inspect.tr("`", "'") if tp.path == "virtual.rb"
end
trace.enable { work }
