package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Refusal;
import io.github.battleship4j.examples.campaign.Step;
import io.github.battleship4j.examples.campaign.Terms;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A step as the page shows it: the id to send, its price, and why it would be refused now. */
record Offer(String step, Map<String, Integer> price, List<Reason> reasons) {
    record Reason(String kind, String subject, int needed, int held, String message) {
        static List<Reason> of(List<Refusal> refusals) {
            return refusals.stream()
                    .map(refusal -> new Reason(
                            refusal.kind().id(),
                            refusal.subject(),
                            refusal.needed(),
                            refusal.held(),
                            refusal.message()))
                    .toList();
        }
    }

    static Offer of(Step step, Campaign campaign) {
        Terms terms = step.terms(campaign);
        return new Offer(step.id(), amountsOf(terms.price()), Reason.of(terms.refusals()));
    }

    static Map<String, Integer> amountsOf(Stock stock) {
        Map<String, Integer> amounts = new LinkedHashMap<>();
        stock.amounts().forEach((material, amount) -> amounts.put(material.id(), amount));
        return amounts;
    }
}
