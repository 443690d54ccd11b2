"""A Qwen3-TTS checkpoint of under a megabyte, with random weights, for the real package to load.

It produces only noise, so it tests the API calls but not how the real model sounds.
"""

import json
from pathlib import Path

import torch
from qwen_tts.core import Qwen3TTSTokenizerV2Config, Qwen3TTSTokenizerV2Model
from qwen_tts.core.models import Qwen3TTSConfig, Qwen3TTSForConditionalGeneration
from safetensors.torch import save_file
from transformers.models.qwen2.tokenization_qwen2 import Qwen2Tokenizer, bytes_to_unicode

END_OF_SPEECH = 70
DEFAULT_TEMPERATURE = 0.8
"""Differs from the package's default, so that a test can see which was used."""

TRANSFORMER = {
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "head_dim": 16,
}
CODEC_MARKS = ("pad", "bos", "think", "nothink", "think_bos", "think_eos")
MODEL = {
    "model_type": "qwen3_tts",
    "tokenizer_type": "qwen3_tts_tokenizer_12hz",
    "tts_model_size": "1b7",
    "tts_model_type": "custom_voice",
    "tts_pad_token_id": 300,
    "tts_bos_token_id": 301,
    "tts_eos_token_id": 302,
    "talker_config": {
        **TRANSFORMER,
        "vocab_size": 1088,
        "text_vocab_size": 320,
        "text_hidden_size": 32,
        "num_code_groups": 4,
        "rope_scaling": {"rope_type": "default", "mrope_section": [4, 2, 2], "interleaved": True},
        "codec_eos_token_id": END_OF_SPEECH,
        **{f"codec_{mark}_id": 71 + place for place, mark in enumerate(CODEC_MARKS)},
        "spk_id": {"sohee": 80},
        "spk_is_dialect": {"sohee": False},
        "codec_language_id": {"korean": 90},
        "code_predictor_config": {**TRANSFORMER, "vocab_size": 64, "num_code_groups": 4},
    },
}
CODEBOOKS = {**TRANSFORMER, "codebook_size": 64, "codebook_dim": 16, "num_quantizers": 4}
CODEC = {
    "model_type": "qwen3_tts_tokenizer_12hz",
    "encoder_valid_num_quantizers": 4,
    "encoder_config": {
        **CODEBOOKS,
        "num_filters": 2,
        "vector_quantization_hidden_dimension": 16,
        "upsample_groups": 32,
    },
    "decoder_config": {**CODEBOOKS, "latent_dim": 32, "decoder_dim": 32},
}
FEATURES = {
    "feature_extractor_type": "EncodecFeatureExtractor",
    "sampling_rate": 24_000,
    "feature_size": 1,
}


def build(folder: Path, *, end_logit: float = 2.0, nan_part: str | None = None) -> Path:
    """`end_logit` is the logit of ending the speech, where each other token's is about 0.

    `nan_part` is "talker" or "codec": the part whose output is to be NaN.
    """
    torch.manual_seed(0)
    codec_folder = folder / "speech_tokenizer"
    codec_folder.mkdir(parents=True)
    # Written by hand, since the configs that `save_pretrained` writes do not load again.
    write_json(folder / "config.json", MODEL)
    write_json(folder / "generation_config.json", {"temperature": DEFAULT_TEMPERATURE})
    write_json(codec_folder / "config.json", CODEC)
    write_json(codec_folder / "preprocessor_config.json", FEATURES)
    write_text_tokenizer(folder)
    with torch.no_grad():
        model, codec = talker(end_logit), audible_codec()
        if nan_part:
            part = {"talker": model.talker.codec_head, "codec": codec.decoder.decoder}[nan_part]
            next(part.parameters()).fill_(torch.nan)
    write_weights(folder, model)
    write_weights(codec_folder, codec)
    return folder


def talker(end_logit):
    model = Qwen3TTSForConditionalGeneration(Qwen3TTSConfig(**json.loads(json.dumps(MODEL))))
    # The head has no bias term, so one hidden unit is fixed at a high value to act as one.
    model.talker.model.codec_embedding.weight[:, 0] = 1.0
    model.talker.codec_head.weight[:, 0] = 0.0
    model.talker.codec_head.weight[END_OF_SPEECH, 0] = end_logit / TRANSFORMER["hidden_size"] ** 0.5
    return model


def audible_codec():
    """A codec with re-initialised weights, because by default it decodes every code as silence."""
    codec = Qwen3TTSTokenizerV2Model(Qwen3TTSTokenizerV2Config(**json.loads(json.dumps(CODEC))))
    for name, weights in codec.decoder.named_parameters():
        if name.endswith("embedding_sum"):
            weights.normal_()
    for layer in codec.decoder.modules():
        if isinstance(layer, torch.nn.Conv1d | torch.nn.ConvTranspose1d | torch.nn.Linear):
            layer.reset_parameters()
    return codec


def write_text_tokenizer(folder):
    """The package slices its prompt by position, and assumes that "assistant" is one token."""
    role = "assistant"
    merges = [(role[:length], role[length]) for length in range(1, len(role))]
    tokens = [*bytes_to_unicode().values(), *map("".join, merges)]
    write_json(folder / "vocab.json", {token: place for place, token in enumerate(tokens)})
    (folder / "merges.txt").write_text("\n".join(["#version: 0.2", *map(" ".join, merges), ""]))
    Qwen2Tokenizer(
        folder / "vocab.json",
        folder / "merges.txt",
        additional_special_tokens=["<|im_start|>", "<|im_end|>"],
    ).save_pretrained(folder)


def write_weights(folder, model):
    weights = {name: tensor.clone() for name, tensor in model.state_dict().items()}
    save_file(weights, folder / "model.safetensors", metadata={"format": "pt"})


def write_json(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
