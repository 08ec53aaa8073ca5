# A proc is strict as a method body and stays lenient as itself.
# rules: arguments.lambdas-are-strict
body = proc { |a, b| [a, b] }
klass = Class.new { define_method(:take, &body) }
begin
  klass.new.take(1)
rescue ArgumentError => e
  p e.class
end
p body.call(1)
