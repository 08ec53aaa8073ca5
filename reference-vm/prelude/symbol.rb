class Symbol
  def empty? = __text.empty?
  def encoding = __text.encoding

  def upcase(*options) = __text.upcase(*options).to_sym
  def downcase(*options) = __text.downcase(*options).to_sym
  def capitalize(*options) = __text.capitalize(*options).to_sym
  def swapcase(*options) = __text.swapcase(*options).to_sym
  def casecmp(other) = Symbol === other ? __text.casecmp(other.__text) : nil
  def casecmp?(other) = Symbol === other ? __text.casecmp?(other.__text) : nil

  def succ = __text.succ.to_sym
  alias next succ
end
