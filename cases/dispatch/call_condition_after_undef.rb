# A warm comparison in a condition sees undef_method hide the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def <(other)
    puts "Base"
    true
  end
end

class Box < Base
end

def site(box)
  puts "true" if box < 1
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  undef_method :<
end

site(box)
site(box)
