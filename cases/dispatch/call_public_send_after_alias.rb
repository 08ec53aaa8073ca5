# A warm public_send sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# requires: Kernel#public_send
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end

  def other
    puts "other"
  end
end

def site(box)
  box.public_send(:work)
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :work, :other
end

site(box)
site(box)
