# A Hash uses the current hash and eql? of its keys.
# rules: dispatch.implicit-calls
class Key
end

def distinct
  { Key.new => 1, Key.new => 2 }.size
end

p distinct, distinct
class Key
  def hash
    0
  end

  def eql?(_)
    true
  end
end

p distinct
