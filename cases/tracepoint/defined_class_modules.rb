# Mixins report the module itself, and a class behind a prepended module reports itself.
# rules: tracepoint.defined-class
# requires: TracePoint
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
trace = TracePoint.new(:call) do |tp|
  p [tp.event, tp.defined_class] if tp.method_id == :work
end
trace.enable { Box.new.work }
