# Code compiled by eval fires events under the file and line that it was given.
# rules: tracing.compiled-later
# requires: set_trace_func
set_trace_func proc { |event, file, line|
  puts "#{event} #{line}" if file == "virtual.rb" && event == "line"
}
eval("a = 1\na += 1\n", nil, "virtual.rb", 10)
set_trace_func nil
