# The same lambda fires call as a method and nothing as a Proc.
# rules: tracing.define-method
# requires: set_trace_func
body = -> { puts "body" }
Object.define_method(:work, &body)
set_trace_func proc { |event, file, _line, name|
  p [event, name] if %w[call return].include?(event) && file == __FILE__
}
body.call
work
set_trace_func nil
