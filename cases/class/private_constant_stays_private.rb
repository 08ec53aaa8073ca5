# Reopening from inside does not make the constant public.
# rules: class.private-constant
# requires: Module#private_constant
module Outer
  class Box
  end
  private_constant :Box
  class Box
    puts "reopened"
  end
end

begin
  Outer::Box
rescue NameError => e
  p e.class, e.name
end
