class String
  def each_char
    return __enumerator(:each_char, :size) unless block_given?
    text = __snapshot
    offset = 0
    while (character = text.__character_at(offset))
      offset += character.bytesize
      yield character
    end
    self
  end

  def each_byte
    return __enumerator(:each_byte, :bytesize) unless block_given?
    offset = 0
    while (byte = __byte_at(offset))
      yield byte
      offset += 1
    end
    self
  end

  def each_codepoint
    return __enumerator(:each_codepoint, :size) unless block_given?
    codes = codepoints
    index = -1
    yield codes[index] while (index += 1) < codes.size
    self
  end

  def each_grapheme_cluster(&block)
    block ? grapheme_clusters(&block) : __enumerator(:each_grapheme_cluster, :__grapheme_count)
  end

  def __grapheme_count = grapheme_clusters.size

  def upto(last, exclusive = false, &block)
    return __enumerator(:upto, nil, [last, exclusive]) unless block
    last = __string_argument(last)
    last + self # raises if their encodings do not go together
    if __one_ascii? && last.__one_ascii?
      ord.upto(exclusive ? last.ord - 1 : last.ord) { |code| yield code.chr(encoding) }
    elsif __numeral? && last.__numeral?
      to_i.upto(exclusive ? last.to_i - 1 : last.to_i) { |number| yield number.to_s.force_encoding(encoding) }
    elsif (self <=> last) < (exclusive ? 0 : 1)
      __count_up_to(last, exclusive, &block)
    end
    self
  end

  def __one_ascii? = bytesize == 1 && ascii_only?
  def __numeral? = !empty? && ascii_only? && count("^0-9") == 0 && (bytesize == 1 || !start_with?("0"))

  def __count_up_to(last, exclusive)
    beyond = last.succ
    current = String.new(self)
    until current == beyond
      following = current.succ unless (finished = !exclusive && current == last)
      yield current
      current = following
      break if finished || (exclusive && current == last) || current.empty? || current.bytesize > last.bytesize
    end
  end

  def unicode_normalize!(form = :nfc) = replace(unicode_normalize(form))
  def unicode_normalized?(form = :nfc) = unicode_normalize(form) == self
end
