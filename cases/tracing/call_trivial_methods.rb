# Methods simple enough to inline still fire their events.
# rules: tracing.call-events
# requires: set_trace_func
def constant = 1
def identity(value) = value
def myself = self
def reader = @value
set_trace_func proc { |event, _file, _line, name|
  next unless %w[call return].include?(event) && %i[constant identity myself reader].include?(name)
  puts "#{event} #{name}"
}
constant
identity(1)
myself
reader
set_trace_func nil
