# A body cannot read the locals around it.
# rules: class.body-frame
size = 1
class Box
  begin
    size
  rescue NameError => e
    p e.class, e.name
  end
end

p size
