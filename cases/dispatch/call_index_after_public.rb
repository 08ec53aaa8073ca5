# A warm index sees an inherited private method made public.
# rules: dispatch.call-cache dispatch.visibility-change
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def [](index)
    puts "Base"
  end
  private :[]
end

class Box < Base
end

def site(box)
  box[0]
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  public :[]
end

site(box)
site(box)
