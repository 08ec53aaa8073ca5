# A BasicObject has none of Kernel's methods until they are included.
# rules: dispatch.lookup-order
class Blank < BasicObject
end

blank = Blank.new
begin
  blank.nil?
rescue NoMethodError => e
  p e.class, e.name
end

Blank.include(Kernel)
p blank.nil?
