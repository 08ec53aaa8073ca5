# When the base raises, the superclass is not evaluated.
# rules: class.evaluation-order
begin
  class Missing::Box < (puts "superclass"; Object)
  end
rescue NameError => e
  p e.class, e.name
end
