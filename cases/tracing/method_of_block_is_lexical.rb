# A block reports the method that contains it, not the one that yields.
# rules: tracing.method-argument
# requires: set_trace_func
def run
  yield
end
def owner_of_block
  run do
    puts "block"
  end
end
set_trace_func proc { |event, _file, line, name|
  puts "#{event} #{name} #{line}" if event == "line" && %i[run owner_of_block].include?(name)
}
owner_of_block
set_trace_func nil
