# The translation of regexps, and matching. The fields are a source and a subject, and the switches are options.
require_relative "_shared"

Regexp.timeout = 0.002

def fuzz(input)
  switches, source, subject = fields_of(input)
  subject = (subject || +"ab\ncd é1").force_encoding(ENCODINGS[switches >> 4])
  options = switches & 7 | (switches[3] * Regexp::NOENCODING)
  regexp = within_dialect { Regexp.new(source, options) } or return
  [regexp.inspect, regexp.to_s].each { check_string(it) }
  return unless subject.valid_encoding?

  within_dialect { search(regexp, subject) }
  allowing(Regexp::TimeoutError) { check(Regexp.new(Regexp.escape(subject)).match(subject)[0], subject) }
end

# Whatever is left out has a name. A complaint of PCRE2's about syntax means that the translation is malformed.
def within_dialect
  allowing(RegexpError, EncodingError) { yield }
rescue NotImplementedError => error
  raise if error.message.b.match?(/\Athe regexp .*\((?!.*(too |limit|nested))[^()]*\) is not supported\z/mn)
end

def search(regexp, subject)
  match = regexp.match(subject)
  check(regexp.match?(subject), !match.nil?)
  return unless match
  match.size.times { check(match[it] && subject.byteslice(match.bytebegin(it)...match.byteend(it)), match[it]) }
  [match.named_captures, match.offset(0), subject.start_with?(regexp), subject.rindex(regexp), subject.split(regexp)]
  check_string(subject.gsub(regexp, "<\\0\\1>"))
end
