# A define_method body must spell out super's arguments.
# rules: arguments.super
class Base
  def take(a) = a
end
class Child < Base
  define_method(:take) { |a| p super(a); super }
end
begin
  Child.new.take(1)
rescue RuntimeError => e
  p e.class
end
