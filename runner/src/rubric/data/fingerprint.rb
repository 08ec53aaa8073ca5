# Reads paths from stdin and prints two digests for each: one of the script without its comments
# and layout, and one that also leaves out what its literals hold.
require "digest"
require "ripper"

LAYOUT = %i[on_sp on_nl on_ignored_nl on_ignored_sp on_semicolon on_words_sep
            on_comment on_embdoc_beg on_embdoc on_embdoc_end].freeze
LITERALS = %i[on_int on_float on_rational on_imaginary on_CHAR on_symbeg
              on_tstring_beg on_tstring_content on_tstring_end on_heredoc_beg on_heredoc_end].freeze
MAGIC_COMMENT = /\A#(!|.*(coding|frozen.string.literal|shareable.constant.value|warn.indent):)/n

$stdin.each_line(chomp: true) do |path|
  source = File.binread(path).force_encoding("UTF-8")
  code = []
  skeleton = []
  previous = nil
  lexer = Ripper::Lexer.new(source)
  lexer.lex.each do |_, kind, text|
    next if LAYOUT.include?(kind) && !text.b.match?(MAGIC_COMMENT)

    code << text.b
    skeleton << text.b unless LITERALS.include?(kind) || previous == :on_symbeg
    previous = kind
  end
  # The lexer may stop at a syntax error or at __END__, so such a script is taken whole.
  code << source.b.sub(/\A(#.*\n)*/n, "") if previous == :on___end__ || lexer.error?
  puts [code, skeleton].map { |tokens| Digest::SHA256.hexdigest(tokens.join("\0")) }.join(" ")
end
