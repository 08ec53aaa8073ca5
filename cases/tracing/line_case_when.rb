# A case fires for its subject and its chosen body, but not for the when tests.
# rules: tracing.line-conditions
# requires: set_trace_func
def pick(value)
  case value
  when String
    puts "string"
  when Integer
    puts "integer"
  else
    puts "other"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{line}" if event == "line" && name == :pick
}
pick(1)
pick(nil)
set_trace_func nil
