# With a TracePoint enabled, the elements of every Array that each_object yields are ordinary objects.
# rules: objectspace.skips-hidden
# requires: TracePoint ObjectSpace.each_object
class Marker; end
trace = TracePoint.new(:class) {}
trace.enable
strange = 0
ObjectSpace.each_object(Array) do |array|
  array.each { |item| strange += 1 unless BasicObject === item }
end
trace.disable
p strange
