# When the superclass expression raises, no constant is made.
# rules: class.evaluation-order
begin
  class Box < Missing
    puts "body"
  end
rescue NameError => e
  p e.class, e.name
end

p Object.const_defined?(:Box)
