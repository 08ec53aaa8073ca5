# Caches are already up to date when method_added runs.
# rules: dispatch.call-cache class.method-hooks
class Box
  def size
    :old
  end
end

def read
  Box.new.size
end

p read, read
def Box.method_added(_)
  p read
end

class Box
  def size
    :new
  end
end
