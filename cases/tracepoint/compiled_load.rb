# load fires it every time, with no eval_script.
# rules: tracepoint.script-compiled
# requires: TracePoint load File
File.write("library.rb", "puts 'running'\n")
trace = TracePoint.new(:script_compiled) do |tp|
  p [tp.event, tp.eval_script]
end
trace.enable { 2.times { load "./library.rb" } }
