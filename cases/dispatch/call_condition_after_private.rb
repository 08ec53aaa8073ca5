# A warm comparison in a condition sees the method made private.
# rules: dispatch.call-cache dispatch.private
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def <(other)
    puts "Box"
    true
  end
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
  private :<
end

site(box)
site(box)
