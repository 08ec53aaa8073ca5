# Each step of a super chain reports its own class or module.
# rules: tracing.class-argument
# requires: set_trace_func
module Included
  def work; end
end
module Prepended
  def work = super
end
class Box
  include Included
  prepend Prepended
  def work = super
end
set_trace_func proc { |event, _file, _line, name, _binding, owner|
  p [event, owner] if %w[call return].include?(event) && name == :work
}
Box.new.work
set_trace_func nil
