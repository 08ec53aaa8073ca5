class Symbol
  def length = __text.length
  alias size length
  def empty? = __text.empty?
  def encoding = __text.encoding

  def [](*selector) = __text[*selector]
  alias slice []
  def start_with?(*prefixes) = __text.start_with?(*prefixes)
  def end_with?(*suffixes) = __text.end_with?(*suffixes)
  def =~(pattern) = __text =~ pattern
  def match(*arguments, &block) = __text.match(*arguments, &block)
  def match?(*arguments) = __text.match?(*arguments)

  def upcase(*options) = __text.upcase(*options).to_sym
  def downcase(*options) = __text.downcase(*options).to_sym
  def capitalize(*options) = __text.capitalize(*options).to_sym
  def swapcase(*options) = __text.swapcase(*options).to_sym
  def casecmp(other) = Symbol === other ? __text.casecmp(other.__text) : nil
  def casecmp?(other) = Symbol === other ? __text.casecmp?(other.__text) : nil

  def succ = __text.succ.to_sym
  alias next succ
end
