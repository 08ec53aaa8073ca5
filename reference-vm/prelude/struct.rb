# The methods of Struct that yield. A member can have any name, so these call none but internal methods.
class Struct
  def each
    return __enumerate(:__size) unless block_given?
    size = __size
    index = -1
    yield __at(index) while (index += 1) < size
    self
  end

  def each_pair
    return __enumerate(:__size) unless block_given?
    __members.__each { |name| yield [name, __at(name)] }
    self
  end

  def select(&) = block_given? ? __values.select(&) : __enumerate(:__size)
  alias filter select

  def values_at(*selectors)
    values = []
    selectors.__each do |selector|
      Range === selector ? values.concat(__values.values_at(selector)) : values << __at(__integer(selector))
    end
    values
  end
end
