# A definition keeps no hold on the class that it made.
# rules: class.not-a-root
# requires: ObjectSpace.each_object
class Base; end
made = 0
while (made += 1) <= 20
  class Passing < Base; end
  Object.send(:remove_const, :Passing)
end
2.times { GC.start }
p ObjectSpace.each_object(Class).count { |klass| klass.superclass == Base } < 10
