# A method of a copied class reads the copy's constant.
# rules: dispatch.constant-cache
class Box
  LIMIT = :original
  def read
    LIMIT
  end
end

copy = Box.dup
copy.send(:remove_const, :LIMIT)
copy.const_set(:LIMIT, :copy)
p copy.new.read
