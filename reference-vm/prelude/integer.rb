class Integer
  def times
    return __enumerator(:times, :__times_size) unless block_given?
    count = 0
    while count < self
      yield count
      count += 1
    end
    self
  end

  def __times_size = self < 0 ? 0 : self
end
