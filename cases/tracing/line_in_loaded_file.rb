# A file loaded after the tracer was set is traced.
# rules: tracing.compiled-later
# requires: set_trace_func load File
File.write("library.rb", "class Loaded\n  SIZE = 1\nend\n")
set_trace_func proc { |event, file, line|
  next unless %w[line class end].include?(event) && file.end_with?("library.rb")
  puts "#{event} #{line}"
}
load "./library.rb"
set_trace_func nil
