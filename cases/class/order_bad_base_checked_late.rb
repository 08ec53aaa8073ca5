# A base that is no module is rejected only after the superclass is evaluated.
# rules: class.evaluation-order class.base-type
begin
  class (puts "base"; 1)::Box < (puts "superclass"; Object)
  end
rescue TypeError => e
  p e.class
end
