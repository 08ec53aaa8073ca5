class Array
  def each
    return __enumerator(:each, :size) unless block_given?
    index = 0
    while index < __size
      yield __at(index)
      index += 1
    end
    self
  end

  def map
    return __enumerator(:map, :size) unless block_given?
    results = []
    index = 0
    while index < __size
      results << yield(__at(index))
      index += 1
    end
    results
  end
  alias collect map
end
